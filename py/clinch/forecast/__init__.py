"""Where a grapple is heading, worked out exactly from the resolvers. Knows no game.

`turns` runs the resolvers once for each position, with no damage in it. `ledger` follows each
fighter's damage, and `chain` carries both through the rounds.
"""
