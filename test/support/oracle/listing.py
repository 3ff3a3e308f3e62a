"""The functions of a program, as readelf and objdump show them.

Instructions come from the object files, where the linker has not relaxed them yet and where
start-up code and PLT stubs do not exist. The linked file only gives each function's address.
"""

import os
import re
import subprocess
from collections import defaultdict, namedtuple
from dataclasses import dataclass, field

Symbol = namedtuple("Symbol", "name value size type binding section file")
Instruction = namedtuple("Instruction", "offset text relocation target")

LABEL = re.compile(r"([0-9a-f]+) <(.*)>:$")
RELOCATION = re.compile(r"\t[0-9a-f]+: R_X86_64_(\w+)\t([^\t]+?)([-+]0x[0-9a-f]+)?(?:\t|$)")


@dataclass
class Function:
    aliases: list  # the Symbols at its address in the object file
    address: int = 0  # in the linked file
    code: list = field(default_factory=list)

    @property
    def symbol(self):
        return self.aliases[0]


def output_lines(*command):
    return subprocess.check_output(command, encoding="utf-8").splitlines()


def read_symbols(path):
    """Local symbols carry the name of their source file."""
    file = None
    for line in output_lines("readelf", "--syms", "--wide", "--sym-base=16", path):
        fields = line.replace("<OS specific>: 10", "IFUNC").split(None, 7)
        if len(fields) < 8 or not fields[0][:-1].isdigit():
            continue
        _, value, size, kind, binding, _, section, name = fields
        if kind == "FILE":
            file = os.path.basename(name)
        elif kind in ("FUNC", "IFUNC") and section != "UND":
            yield Symbol(name, int(value, 16), int(size, 16), kind, binding, section,
                         file if binding == "LOCAL" else None)


def parse_instruction(line, start):
    offset, _, rest = line.partition(":\t")
    text = rest.partition("\t")[0].partition("#")[0].strip()
    relocation = RELOCATION.search(rest)
    if not relocation:
        return Instruction(int(offset, 16) - start, text, None, None)
    kind, target, addend = relocation.groups()
    if target.startswith("."):  # a section: the addend is 4 short of the place in it
        target = (target, int(addend or "0", 16) + 4)
    return Instruction(int(offset, 16) - start, text, kind, target)


def disassemble(path):
    """Returns the functions, with each direct call's or jump's target named if it is one."""
    places = defaultdict(list)
    for symbol in read_symbols(path):
        places[symbol.section, symbol.value].append(symbol)
    functions = [Function(aliases) for aliases in places.values()]
    named = {alias.name: function for function in functions for alias in function.aliases}
    starts, function, section = {}, None, None
    for line in output_lines("objdump", "-drwz", "-Mintel", "--no-show-raw-insn", path):
        if line.startswith("Disassembly of section "):
            function, section = None, line.split()[-1][:-1]
        elif (label := LABEL.match(line)) and label[2] in named:
            function = named[label[2]]
            starts[section, function.symbol.value] = label[2]
        elif function and ":\t" in line:
            instruction = parse_instruction(line, function.symbol.value)
            if instruction.offset < max(alias.size for alias in function.aliases):
                function.code.append(instruction)
    for function in functions:
        function.code = [name_target(each, function, starts) for each in function.code]
    return functions


def name_target(instruction, function, starts):
    if isinstance(instruction.target, tuple):
        return instruction._replace(target=starts.get(instruction.target))
    label = not instruction.relocation and re.search(r" <([^+]*)>$", instruction.text)
    if label and (instruction.text.startswith("call") or label[1] != function.symbol.name):
        return instruction._replace(target=label[1])
    return instruction


def linked_functions(binary, objects):
    """The functions of `objects` that the linker kept in `binary`."""
    addresses = {}
    for symbol in read_symbols(binary):
        addresses[symbol.name, symbol.file] = symbol.value
        # The linker makes hidden symbols local.
        addresses.setdefault((symbol.name, None), symbol.value)
    functions = [function for path in objects for function in disassemble(path)]
    kept = {}
    # A strong definition beats the weak ones, and the first weak one beats the others.
    for function in sorted(functions, key=lambda each: each.symbol.binding == "WEAK"):
        function.address = addresses.get((function.symbol.name, function.symbol.file))
        if function.address is not None:
            kept.setdefault(function.address, function)
    return list(kept.values())
