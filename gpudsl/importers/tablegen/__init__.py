"""An LLVM target in, from `llvm-tblgen --dump-json`: its model, and Python to carry on with."""
