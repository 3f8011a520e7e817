"""Hover and go-to-definition, through pyright's language server as an editor uses it."""

import itertools
import json
import subprocess
import threading

import pytest

from tests.reference import ROOT, tool

pytestmark = pytest.mark.pyright

FILE = ROOT / "tests" / "typing" / "surface" / "examples.py"
LINES = FILE.read_text().splitlines()


class Editor:
    def __init__(self, server):
        self.server, self.numbers = server, itertools.count()

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def ask(self, method, **params):
        self.send(id=(number := next(self.numbers)), method=method, params=params)
        while True:
            headers = dict(line.split(b":") for line in iter(self.header, b""))
            message = json.loads(self.server.stdout.read(int(headers[b"Content-Length"])))
            if "method" not in message and message["id"] == number:
                return message["result"]
            if "method" in message and "id" in message:
                self.send(id=message["id"], result=None)

    def header(self):
        return self.server.stdout.readline().strip()

    def at(self, method, context, word):
        """Asks about `word`, on the line that holds `context`."""
        line = next(n for n, text in enumerate(LINES) if context in text)
        column = LINES[line].index(context) + context.index(word)
        position = {"line": line, "character": column}
        document = {"uri": FILE.as_uri()}
        return self.ask(f"textDocument/{method}", textDocument=document, position=position)


@pytest.fixture(scope="module")
def editor():
    command = [tool("basedpyright-langserver"), "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        watchdog = threading.Timer(120, server.stdin.close)
        watchdog.start()
        try:
            editor = Editor(server)
            folders = [{"uri": ROOT.as_uri(), "name": "gpudsl"}]
            editor.ask("initialize", processId=None, capabilities={}, workspaceFolders=folders)
            editor.send(method="initialized", params={})
            document = {"uri": FILE.as_uri(), "languageId": "python", "version": 1}
            document["text"] = FILE.read_text()
            editor.send(method="textDocument/didOpen", params={"textDocument": document})
            yield editor
            editor.send(method="exit")
        finally:
            watchdog.cancel()


@pytest.mark.parametrize(
    ("context", "word", "says"),
    [
        ("return rewrite(fp_to_sint", "rewrite", "TableGen's `Pat<source, to>`"),
        ("@multiclass", "multiclass", "are defined for each instance"),
        ("@instruction", "instruction", "The signature of `pattern` is the operand list"),
        ("Int32Regs = RegisterClass(", "RegisterClass", "TableGen's RegisterClass"),
        ("fp_to_sint(i32, x)", "fp_to_sint", "Toward zero"),
        ("to=FLT_TO_INT_eg(", "FLT_TO_INT_eg", "(src0: Reg[f32]) -> Reg[i32]"),
    ],
)
def test_hover_says_what_it_is(editor, context, word, says):
    assert says in editor.at("hover", context, word)["contents"]["value"]


@pytest.mark.parametrize(
    ("context", "word", "lands_on"),
    [
        ("to=FLT_TO_INT_eg(", "FLT_TO_INT_eg", "FLT_TO_INT_eg = Alu1("),
        ("to=V_MUL_F32.e64(", "V_MUL_F32", "V_MUL_F32 = VOP2Inst("),
        ("to=V_MUL_F32.e64(", "e64", "def e64(self)"),
    ],
)
def test_an_instruction_in_a_pattern_leads_to_its_line(editor, context, word, lands_on):
    places = editor.at("definition", context, word)
    here = [p["range"]["start"]["line"] for p in places if p["uri"] == FILE.as_uri()]
    assert [LINES[line].strip().startswith(lands_on) for line in here] == [True]
