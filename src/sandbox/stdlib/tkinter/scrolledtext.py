from ._entries import Text


class ScrolledText(Text):
    pass
