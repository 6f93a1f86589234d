"""Reading a game's scene without a browser."""

from ludoteca.engine.match import moment_of
from ludoteca.kit.definition import definition_of
from ludoteca.scene.compose import all_choices, label_of, nodes_of
from ludoteca.web.scene_feed import steps_of


class Shown:
    """What a seat is shown in a match: its zones and nodes by name, its choices and last steps."""

    def __init__(self, match, seat, lang="en"):
        moment = moment_of(match)
        definition = definition_of(moment)
        say = definition.narrator.translations.say(lang)
        self._renderer = definition.renderer
        self.context = definition.render_context(moment, seat, say)
        self.scene = definition.scene(moment, seat, say)
        self.zones = {zone.name: zone for zone in self.scene.zones}
        self.nodes = nodes_of(self.scene.zones)
        self.choices = all_choices(self._renderer, self.context)
        self.steps = steps_of(moment, seat, say)

    def label(self, node):
        return label_of(self.nodes[node])

    def markup(self, node):
        return self.nodes[node].face.drawing.markup

    def sheet(self, node):
        return self._renderer.sheet(self.context, node)

    def choice(self, action):
        return next(choice for choice in self.choices if choice.action == action)
