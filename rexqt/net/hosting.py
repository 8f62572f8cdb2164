"""What a host remembers of a game between runs, so that its invitations hold.

It is kept in the user's data folder and not in the save, which people pass around.
"""

import secrets
import socket
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import Meta, Struct, json

from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.files.disk import MEGABYTE, data_folder, make_folder, reading, write_whole
from rexqt.net.invitations import ADDRESS, SECRET_SIZE, Invitation
from rexqt.net.messages import Line

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 19950
_RECORD, _CERTIFICATE = "hosting.json", "certificate.pem"


class Hosting(Struct):
    identity: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
    """The match's."""
    fingerprint: bytes
    key: bytes
    secrets: dict[int, Annotated[bytes, Meta(min_length=SECRET_SIZE)]] = {}
    """By seat."""
    save: str = ""
    listen: str = LOOPBACK
    address: str = ""
    """The one that guests are to call, if it is not that which is listened on."""
    port: Annotated[int, Meta(ge=0, lt=2**16)] | None = None
    """0 is any that is free. None is the usual one or, if that is taken, any."""
    own_seat: int | None = None
    """That which is played in the window that runs the host."""
    chat: list[Line] = []

    @property
    def folder(self) -> Path:
        return hosting_folder() / self.identity

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return ip_address(self.listen).is_loopback

    def invitation(self, seat: int, is_from_here: bool = False) -> Invitation:
        """There is none until the host has found its port."""
        assert self.port
        if not ip_address(self.listen).is_unspecified:
            address = self.listen if is_from_here else self.address or self.listen
        elif is_from_here:
            address = "::1" if ":" in self.listen else LOOPBACK
        else:
            address = self.address or socket.gethostname()
        return Invitation(address, self.port, self.fingerprint, self.secrets[seat])

    def listen_at(self, listen: str | None, address: str | None, port: int | None) -> None:
        """What is None stays as it was. Raises `BadInput`."""
        try:
            ip_address(self.listen if listen is None else listen)
        except ValueError:
            line = translate("net", "'{address}' is not an IP address, such as 127.0.0.1 or 0.0.0.0.")
            raise BadInput(line.format(address=listen)) from None
        if address and not ADDRESS.fullmatch(address):
            line = translate("net", "'{address}' is neither a computer’s name nor an IP address.")
            raise BadInput(line.format(address=address))
        if port is not None and not 0 <= port < 2**16:
            raise BadInput(translate("net", "A port is a number from 0 to 65535."))
        if listen is not None and listen != self.listen:
            self.listen, self.address = listen, ""
        self.address = self.address if address is None else address
        self.port = self.port if port is None else port

    def tls(self) -> ssl.SSLContext:
        """Raises `BadInput`."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version, context.num_tickets = ssl.TLSVersion.TLSv1_3, 0
        try:
            context.load_cert_chain(self.folder / _CERTIFICATE)
        except OSError as error:
            raise _damaged(self.folder) from error
        return context

    def write(self) -> None:
        write_whole(self.folder / _RECORD, json.encode(self))


def hosting_folder() -> Path:
    return data_folder() / "hosting"


def hosting_of(match: AnyMatch) -> Hosting:
    """The game's own, or a new one. It has a secret for every person. Raises `BadInput`."""
    people = match.people
    if not people:
        raise BadInput(translate("net", "Only computers play in this game, so there is nobody to invite."))
    if match.seating.mail:
        raise BadInput(translate("net", "A game by mail cannot be hosted: its host could see every side."))
    if match.seating.passwords:
        raise BadInput(
            translate("net", "This game has passwords. Use Host in the launcher, which asks for them.")
        )
    folder = hosting_folder() / match.identity
    hosting = read_hosting(folder) if (folder / _RECORD).exists() else _found(folder)
    hosting.secrets = {seat: hosting.secrets.get(seat) or secrets.token_bytes(SECRET_SIZE) for seat in people}
    return hosting


def read_hosting(folder: Path) -> Hosting:
    """Raises `BadInput`."""
    with reading(folder / _RECORD, MEGABYTE) as file:
        content = file.read()
    try:
        hosting = json.decode(content, type=Hosting)
        ip_address(hosting.listen)
    except (ValueError, RecursionError) as error:
        raise _damaged(folder) from error
    return hosting


def hostings() -> list[Hosting]:
    """All that can be read."""
    found = []
    for record in hosting_folder().glob(f"*/{_RECORD}"):
        with suppress(BadInput):
            found.append(read_hosting(record.parent))
    return found


def _found(folder: Path) -> Hosting:
    """Guests know the certificate by its fingerprint, so it needs no name, signer or end."""
    make_folder(folder)
    with suppress(OSError):
        folder.chmod(0o700)
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "rexqt")])
    span = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *span)
    certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_whole(folder / _CERTIFICATE, private + certificate.public_bytes(pem))
    fingerprint = sha256(certificate.public_bytes(serialization.Encoding.DER)).digest()
    return Hosting(folder.name, fingerprint, secrets.token_bytes(SECRET_SIZE))


def _damaged(folder: Path) -> BadInput:
    line = translate("net", "{folder}: The host’s keys are damaged. Delete this folder for new invitations.")
    return BadInput(line.format(folder=str(folder)))
