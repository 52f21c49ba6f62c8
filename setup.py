"Builds the package from the metadata in settings.ini."

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license_expression=settings["license"],
    keywords=settings["keywords"].split(),
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in settings.items()
        if key.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
    packages=[*find_packages(include=["mlteach", "mlteach.*"]), "mlteach.data", "mlteach.chapters"],
    package_dir={"mlteach.data": "data", "mlteach.chapters": "nbs"},
    package_data={
        "mlteach": ["py.typed"],
        "mlteach.data": ["*.csv", "*.md"],
        "mlteach.chapters": ["0*.ipynb"],
    },
    include_package_data=False,
)
