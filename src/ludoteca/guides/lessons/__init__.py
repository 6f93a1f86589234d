"""Short playable lessons: a prepared position, a goal, and a script of moves."""

from ludoteca.guides.lessons.script import Lesson, lessons_of

__all__ = ["Lesson", "lessons_of"]
