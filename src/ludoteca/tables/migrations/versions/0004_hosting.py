"""Chat, turn clocks, expiry, catching up with another server, and the site's own keys."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in (
        sa.Column("chat", sa.Text, nullable=False, server_default="[]"),
        sa.Column("turn_seconds", sa.Integer),
        sa.Column("expires", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("is_vouched", sa.Boolean, nullable=False, server_default=sa.true()),
    ):
        op.add_column("tables", column)
    op.create_index("ix_tables_expires", "tables", ["expires"])
    op.add_column("frames", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "keys",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
