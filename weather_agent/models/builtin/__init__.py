"""A chat model written as rules: no key, no download, and the same graph and tools as Gemini.

`reading` understands one question, with `times`, `places`, `topics`, `wishes` and `angles`;
`planning` fits it into the conversation and chooses the tool calls; `model` is the LangChain side.
The weather is put into words by `wording`.
"""
