"""Packages from conda-forge, which has a Python for Windows that can be fetched from anywhere."""

import asyncio
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

_CHANNELS = ["conda-forge"]


def unpack_for_windows(
    match_spec: str, output_directory: Path
) -> dict[str, rattler.RepoDataRecord]:
    """It and all that it needs, by name, each in a folder of that name."""

    async def unpack() -> dict[str, rattler.RepoDataRecord]:
        records = await rattler.solve(_CHANNELS, [match_spec], platforms=["win-64", "noarch"])
        found, client = {record.name.normalized: record for record in records}, rattler.Client()
        for name, record in found.items():
            await download_and_extract(client, record.url, output_directory / name, record.sha256)
        return found

    return asyncio.run(unpack())


def install_package(match_spec: str, output_directory: Path) -> None:
    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(_CHANNELS, [match_spec], virtual_packages=system)
        await rattler.install(records, output_directory, show_progress=False)

    asyncio.run(install())
