"""The small caches that views and bots are built with."""

from cardrules.core.reuse import keeps_last, lazy


def test_the_last_result_is_kept_only_for_the_very_same_arguments():
    pair, one, equal = keeps_last(lambda first, second: [first, second]), [0], [False]
    kept = pair(one, one)
    assert pair(one, one) is kept
    assert pair(one, equal)[1] is equal
    assert pair(equal, equal)[0] is equal


def test_a_lazy_attribute_is_computed_once_for_each_instance():
    class Box:
        @lazy
        def contents(self):
            return []

    one, other = Box(), Box()
    assert one.contents is one.contents
    assert one.contents is not other.contents
