"""Voilà compiles its templates anew for every page, which is over half of the server's work for one."""

import jinja2
from jinja2.bccache import Bucket
from voila import notebook_renderer
from voila.exporter import VoilaExporter

_compiled: dict[str, bytes] = {}


class _InMemory(jinja2.BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(_compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key] = bucket.bytecode_to_string()


class _CachingExporter(VoilaExporter):
    @property
    def environment(self) -> jinja2.Environment:
        environment: jinja2.Environment = super().environment
        environment.bytecode_cache = _InMemory()
        return environment


def cache_templates() -> None:
    """Voilà has no setting for its exporter's class."""
    notebook_renderer.VoilaExporter = _CachingExporter
