"""The class of a variable in code that cannot run, where its annotation or its first value leaves no doubt."""

import ast

from bindings import Binding

BY_NODE = {
    ast.List: "list", ast.ListComp: "list", ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set",
    ast.SetComp: "set", ast.Tuple: "tuple", ast.JoinedStr: "str", ast.Lambda: "function",
    ast.GeneratorExp: "generator",
}  # fmt: skip
RETURNED_BY = {
    "str": "input repr os.path.join os.getcwd os.path.dirname os.path.basename os.path.abspath json.dumps re.sub "
    ".strip .rstrip .lower .upper .format .decode .strftime .readline",
    "int": "len ord random.randint",
    "float": "time.time math.sqrt random.random",
    "bool": "isinstance .startswith .endswith",
    "list": "sorted os.listdir glob.glob .readlines .splitlines .tolist re.findall",
    "dict": "json.load json.loads .json",
    "bytes": ".encode .recv",
    "TextIOWrapper": "open",
    "Pattern": "re.compile",
    "Match": "re.search re.match",
    "Image": "Image.open Image.new Image.fromarray",
    "Figure": "plt.figure",
    "Axes": ".add_subplot plt.subplot plt.gca plt.axes .twinx",
    "datetime": "datetime.now datetime.datetime.now .strptime",
    "DataFrame": "pd.read_csv pd.read_excel pd.read_json pd.read_sql pd.read_table pd.merge pd.concat",
    "DataFrameGroupBy": ".groupby",
    "ndarray": "np.array np.asarray np.zeros np.ones np.empty np.arange np.linspace np.loadtxt np.concatenate "
    "np.random.rand np.random.randn cv2.imread cv2.cvtColor cv2.resize .to_numpy",
    "object": "requests.get requests.post socket.socket .connect .cursor .getLogger",
}
BY_CALL = {call: kind for kind, calls in RETURNED_BY.items() for call in calls.split()}
CONSTRUCTORS = set("int float bool str bytes list tuple dict set range map defaultdict deque date timedelta".split())
BY_ANNOTATION = {
    **dict.fromkeys(["List", "Sequence", "Iterable", "Collection"], "list"),
    **dict.fromkeys(["Dict", "Mapping", "MutableMapping"], "dict"),
    **dict.fromkeys(["TextIO", "IO"], "TextIOWrapper"),
    **{"Tuple": "tuple", "Set": "set", "Callable": "function", "NDArray": "ndarray", "Iterator": "generator"},
}


def class_of_value(value: ast.expr | None) -> str | None:
    if isinstance(value, ast.Constant):
        return None if value.value is None else type(value.value).__name__
    if not isinstance(value, ast.Call):
        return BY_NODE.get(type(value))
    callee = ast.unparse(value.func)
    last = callee.rsplit(".", 1)[-1]
    made = last if last[0].isupper() or callee in CONSTRUCTORS else None
    return BY_CALL.get(callee) or BY_CALL.get(callee[callee.rfind(".") :]) or made


def _of_annotation(annotation: ast.expr | None, classes: set[str]) -> str | None:
    match annotation:
        case ast.BinOp(left=inner, right=ast.Constant(value=None)) | ast.Subscript(value=inner):
            return _of_annotation(inner, classes)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return BY_ANNOTATION.get(name) or (name if name in classes or name in CONSTRUCTORS else None)
    return None


def declared_class(place: Binding, classes: set[str]) -> str | None:
    """`classes` are the annotations that name a real class, as opposed to an alias or a type variable."""
    match place.statement:
        case ast.Assign(targets=[ast.Name()], value=value):
            return class_of_value(value)
        case ast.Assign(targets=[ast.Tuple(elts=[first, _])], value=ast.Call(func=ast.Attribute(attr="subplots"))):
            return "Figure" if ast.unparse(first) == place.name else "Axes"
        case ast.With(items=[ast.withitem(context_expr=value)]):
            return class_of_value(value)
        case ast.FunctionDef(args=args):
            if place.name == "self":
                return "object"
            annotations = {arg.arg: arg.annotation for arg in args.args + args.kwonlyargs}
            return _of_annotation(annotations[place.name], classes)
    return None
