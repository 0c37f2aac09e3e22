from _tkinter import FACTS as _FACTS

globals().update(_FACTS["constants"])
