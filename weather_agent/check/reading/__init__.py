"""From a text to clauses of tokens. Nothing here decides whether a claim is true.

`layout` cuts the text into sentences. `tokens` finds a sentence's places and known words, and its
`days`, `hours` and `figures`. `clauses` groups the tokens by the thought that they belong to.
"""
