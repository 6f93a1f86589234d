"""Hints, first games and lessons."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("coaching", sa.Text, nullable=False, server_default="{}"))
