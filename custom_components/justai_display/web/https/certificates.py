"""The local certificate authority, and the leaf that it issues. Keep all of it off the loop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
import secrets
import ssl
from tempfile import NamedTemporaryFile
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ..addresses import as_ip
from .name_constraints import constraints_for

_AUTHORITY_LIFE = timedelta(days=30 * 365)
_LEAF_LIFE = timedelta(days=820)  # Apple accepts up to 825.
_RENEW_BEFORE = timedelta(days=30)
_CLOCK_SLACK = timedelta(days=1)


@dataclass(frozen=True)
class Credential:
    """A certificate with its key."""

    certificate: x509.Certificate
    key: ec.EllipticCurvePrivateKey

    @classmethod
    def load(cls, pem: str) -> Self:
        key = serialization.load_pem_private_key(pem.encode(), None)
        if not isinstance(key, ec.EllipticCurvePrivateKey):
            raise ValueError("not an elliptic-curve key")
        certificate = x509.load_pem_x509_certificate(pem.encode())
        if certificate.public_key() != key.public_key():
            raise ValueError("the key is not the certificate's")
        return cls(certificate, key)

    def dump(self, password: bytes | None = None) -> str:
        encryption = (
            serialization.BestAvailableEncryption(password)
            if password
            else serialization.NoEncryption()
        )
        key = self.key.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, encryption
        )
        return self.certificate_pem + key.decode()

    @property
    def certificate_pem(self) -> str:
        return self.certificate.public_bytes(serialization.Encoding.PEM).decode()

    @property
    def fingerprint(self) -> str:
        return self.certificate.fingerprint(hashes.SHA256()).hex(":").upper()


class Authority(Credential):
    @classmethod
    def create(cls, addresses: Iterable[str]) -> Self:
        key = ec.generate_private_key(ec.SECP256R1())
        # Trust stores tell authorities apart by name, and a device may know two houses.
        name = _name(f"JuStAI Display CA {secrets.token_hex(3).upper()}")
        certificate = (
            _draft(name, name, key, _AUTHORITY_LIFE, is_authority=True)
            .add_extension(constraints_for(addresses), critical=True)
            .sign(key, hashes.SHA256())
        )
        return cls(certificate, key)

    @property
    def constraints(self) -> x509.NameConstraints:
        return self.certificate.extensions.get_extension_for_class(x509.NameConstraints).value

    def issue(self, addresses: Sequence[str]) -> Leaf:
        """One address outside the constraints makes clients refuse the whole leaf."""
        key = ec.generate_private_key(ec.SECP256R1())
        names = [x509.IPAddress(ip) if (ip := as_ip(a)) else x509.DNSName(a) for a in addresses]
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key())
        certificate = (
            _draft(
                _name("JuStAI Display"),
                self.certificate.subject,
                key,
                _LEAF_LIFE,
                is_authority=False,
            )
            .add_extension(x509.SubjectAlternativeName(names), critical=False)
            .add_extension(issuer, critical=False)
            .sign(self.key, hashes.SHA256())
        )
        return Leaf(certificate, key)


class Leaf(Credential):
    @property
    def addresses(self) -> list[str]:
        names = self.certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
        return [str(name.value) for name in names.value]

    @property
    def is_due(self) -> bool:
        return datetime.now(UTC) > self.certificate.not_valid_after_utc - _RENEW_BEFORE

    def server_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # OpenSSL reads keys only from files. With a throwaway password, a leftover is worthless.
        password = secrets.token_hex().encode()
        with NamedTemporaryFile("w") as file:
            file.write(self.dump(password))
            file.flush()
            context.load_cert_chain(file.name, password=password)
        return context


def _name(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def _draft(
    subject: x509.Name,
    issuer: x509.Name,
    key: ec.EllipticCurvePrivateKey,
    life: timedelta,
    *,
    is_authority: bool,
) -> x509.CertificateBuilder:
    start = datetime.now(UTC) - _CLOCK_SLACK
    usage = x509.KeyUsage(
        digital_signature=not is_authority,
        key_cert_sign=is_authority,
        crl_sign=is_authority,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
    role = x509.BasicConstraints(ca=is_authority, path_length=0 if is_authority else None)
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(issuer)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + life)
        .add_extension(role, critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )
