"""Tell PyInstaller of the modules that are imported by name, and of the translations."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# These bring large extras with them, so an app gets one only by an import statement of its own.
_ON_REQUEST = {"__main__", "_pyinstaller", "adapters", "cli", "sim", "testing"}

hiddenimports = collect_submodules(
    "cardrules", filter=lambda name: name.partition(".")[2] not in _ON_REQUEST
)
# An app that reaches our code for these libraries has imported them by another way.
excludedimports = ["numpy", "pydantic", "pydantic_core"]
datas = collect_data_files("cardrules", includes=["locale/**/*.mo"])
# An editable install reads its schemas' descriptions from the source, and Numba's cache needs it.
module_collection_mode = "pyz+py"
