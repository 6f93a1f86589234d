"""Players, their devices and tables, and clubs with their results.

Each function takes an open database connection, so that its caller decides the transaction.
"""
