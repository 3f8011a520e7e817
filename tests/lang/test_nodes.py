"""The typed nodes, and their agreement with the model's."""

import pytest

import gpudsl
from gpudsl import Error, const, f32, f64, i8, i32, i64, nodes, v4f32, variable
from gpudsl.lang.nodes import _profile_of, node_of
from gpudsl.model.standard import STANDARD_NODES

X, N = variable(f32, "x"), variable(i32, "n")


@pytest.mark.parametrize("name", sorted(STANDARD_NODES.keys() - {"setcc", "build_vector"}))
def test_each_standard_node_has_a_typed_face_with_its_operands(name):
    cls = getattr(nodes, name, None) or getattr(nodes, f"{name}_")
    typed, rules = _profile_of(cls).node, node_of(cls)
    assert [(s.name, s.role) for s in typed.operands] == [(s.name, s.role) for s in rules.operands]
    assert len(typed.results) == len(rules.results)
    assert cls.__name__ in nodes.__all__


def test_types_are_inferred():
    assert nodes.fadd(X, X).value_type is f32
    assert nodes.sextload(i64, i8, N).value_type is i64
    assert nodes.build_vector(v4f32, X, X, X, X).value_type is v4f32
    assert [value.value_type for value in nodes.uaddo(N, N).results] == [i32, gpudsl.i1]
    assert repr(nodes.IntCond.LT.swapped(N, const(i32, -1))) == "(setcc i32:$n, (i32 -1), setgt)"


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: nodes.fadd(X, variable(f64, "d")), "`rhs` of `fadd` must be f32, like .*not f64"),
        (lambda: nodes.add(X, X), "must be an integer type, not f32"),
        (lambda: nodes.sext(i32, N), "i32 must be narrower than i32"),
        (lambda: nodes.add(N, 1), r"const\(i32, 1\)"),
        (lambda: nodes.sub(N, N, N), "takes 2 operands"),
        (lambda: const(i8, 256), "256 does not fit i8"),
        (lambda: const(f32, 1e40), "does not fit f32"),
        (lambda: nodes.IntBinary(N, N), "a type profile, not a node"),
    ],
)
def test_a_wrong_use_names_the_node_and_the_types(build, words):
    with pytest.raises(Error, match=words):
        build()


@pytest.mark.parametrize("name", gpudsl.__all__)
def test_every_public_name_loads(name):
    assert getattr(gpudsl, name) is not None


def test_a_value_has_the_type_that_it_was_made_with_though_another_has_its_name():
    for _ in range(2):

        class v5f16(gpudsl.VectorOf[gpudsl.f16], gpudsl.FloatType): ...

        assert variable(v5f16, "x").value_type is v5f16


def test_a_value_less_a_constant_is_a_node():
    assert repr(N - const(i32, 3)) == repr(nodes.sub(N, const(i32, 3)))
