"""The judges, a file for each sort of claim. `faults.JUDGES` says which tokens go to which.

`amounts` judges a figure: `claims` says what it is a figure of, and `values` lists the true ones.
`states` judges a word such as "rain", once `negation` has said whether it is asserted or denied.
`topic` decides first whether the words are a claim at all, and `quotations` excuses them last.
"""
