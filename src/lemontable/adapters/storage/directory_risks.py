"""Detects network and synced directories, which can corrupt a database that is in use."""

import re
from pathlib import Path, PurePath
from typing import Literal

import psutil

_NETWORK_FILESYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|9p|fuse\.(sshfs|rclone|gvfs.*)"
)
# These are the vendors' names in the supported languages, with an optional account suffix.
_SYNCED_DIRECTORIES = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Meu Drive|Mi unidad|iCloud ?Drive|Nextcloud"
    r"|ownCloud)( - .+| \(.+\))?|Mobile Documents|CloudStorage"
)
_SYNC_MARKERS = (".stfolder", ".dropbox.cache")


def detect_directory_risk(path: PurePath) -> Literal["network", "synced"] | None:
    """`path` must be resolved, which on Windows turns a mapped drive into its UNC path."""
    if re.match(r"\\\\(?![?.]\\[A-Za-z]:)", path.drive) or _NETWORK_FILESYSTEMS.fullmatch(
        _get_filesystem_type(path)
    ):
        return "network"
    for directory in path.parents:
        has_marker = any(Path(directory, marker).exists() for marker in _SYNC_MARKERS)
        if has_marker or _SYNCED_DIRECTORIES.fullmatch(directory.name):
            return "synced"
    return None


def _get_filesystem_type(path: PurePath) -> str:
    try:
        fstypes = {disk.mountpoint: disk.fstype for disk in psutil.disk_partitions(all=True)}
    except OSError:
        return ""
    return next((fstypes[str(parent)] for parent in path.parents if str(parent) in fstypes), "")
