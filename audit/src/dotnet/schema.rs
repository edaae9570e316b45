//! The columns of the metadata's tables (ECMA-335, II.22), and of a portable PDB's first two.

use Column::{Blob, Guid, Index, Text, U16, U32};

/// A table's number, which is also the top byte of its tokens.
pub type Table = u8;

pub const TYPE_REF: Table = 0x01;
pub const TYPE_DEF: Table = 0x02;
pub const FIELD_POINTER: Table = 0x03;
pub const FIELD: Table = 0x04;
pub const METHOD_POINTER: Table = 0x05;
pub const METHOD_DEF: Table = 0x06;
pub const MEMBER_REF: Table = 0x0a;
pub const CUSTOM_ATTRIBUTE: Table = 0x0c;
pub const METHOD_IMPL: Table = 0x19;
pub const MODULE_REF: Table = 0x1a;
pub const TYPE_SPEC: Table = 0x1b;
pub const IMPL_MAP: Table = 0x1c;
pub const ASSEMBLY: Table = 0x20;
pub const ASSEMBLY_REF: Table = 0x23;
pub const NESTED_CLASS: Table = 0x29;
pub const METHOD_SPEC: Table = 0x2b;
pub const DOCUMENT: Table = 0x30;
pub const METHOD_LINES: Table = 0x31;

const MODULE: Table = 0x00;
const PARAM: Table = 0x08;
const INTERFACE_IMPL: Table = 0x09;
const SECURITY: Table = 0x0e;
const SIGNATURE: Table = 0x11;
const EVENT: Table = 0x14;
const PROPERTY: Table = 0x17;
const FILE: Table = 0x26;
const EXPORTED_TYPE: Table = 0x27;
const RESOURCE: Table = 0x28;
const GENERIC_PARAM: Table = 0x2a;
const CONSTRAINT: Table = 0x2c;
const UNUSED: Table = 0x3f;

#[derive(Clone, Copy)]
pub enum Column {
    U16,
    U32,
    Text,
    Guid,
    Blob,
    /// A row of one of these tables. Its lowest bits say which.
    Index(&'static [Table]),
}

pub const ANY_TYPE: &[Table] = &[TYPE_DEF, TYPE_REF, TYPE_SPEC];
const ANY_METHOD: Column = Index(&[METHOD_DEF, MEMBER_REF]);
const IMPLEMENTATION: Column = Index(&[FILE, ASSEMBLY_REF, EXPORTED_TYPE]);
#[rustfmt::skip]
const ATTRIBUTED: Column = Index(&[
    METHOD_DEF, FIELD, TYPE_REF, TYPE_DEF, PARAM, INTERFACE_IMPL, MEMBER_REF, MODULE, SECURITY,
    PROPERTY, EVENT, SIGNATURE, MODULE_REF, TYPE_SPEC, ASSEMBLY, ASSEMBLY_REF, FILE, EXPORTED_TYPE,
    RESOURCE, GENERIC_PARAM, CONSTRAINT, METHOD_SPEC,
]);

/// A table that is never read is still needed, for its size.
pub fn columns(table: Table) -> Option<&'static [Column]> {
    Some(match table {
        MODULE => &[U16, Text, Guid, Guid, Guid],
        TYPE_REF => &[Index(&[MODULE, MODULE_REF, ASSEMBLY_REF, TYPE_REF]), Text, Text],
        TYPE_DEF => &[U32, Text, Text, Index(ANY_TYPE), Index(&[FIELD]), Index(&[METHOD_DEF])],
        FIELD_POINTER => &[Index(&[FIELD])],
        FIELD | PROPERTY => &[U16, Text, Blob],
        METHOD_POINTER => &[Index(&[METHOD_DEF])],
        METHOD_DEF => &[U32, U16, U16, Text, Blob, Index(&[PARAM])],
        0x07 => &[Index(&[PARAM])],
        PARAM => &[U16, U16, Text],
        INTERFACE_IMPL => &[Index(&[TYPE_DEF]), Index(ANY_TYPE)],
        MEMBER_REF => {
            &[Index(&[TYPE_DEF, TYPE_REF, MODULE_REF, METHOD_DEF, TYPE_SPEC]), Text, Blob]
        }
        0x0b => &[U16, Index(&[FIELD, PARAM, PROPERTY]), Blob],
        CUSTOM_ATTRIBUTE => {
            &[ATTRIBUTED, Index(&[UNUSED, UNUSED, METHOD_DEF, MEMBER_REF, UNUSED]), Blob]
        }
        0x0d => &[Index(&[FIELD, PARAM]), Blob],
        SECURITY => &[U16, Index(&[TYPE_DEF, METHOD_DEF, ASSEMBLY]), Blob],
        0x0f => &[U16, U32, Index(&[TYPE_DEF])],
        0x10 | 0x1d => &[U32, Index(&[FIELD])],
        SIGNATURE | TYPE_SPEC => &[Blob],
        0x12 => &[Index(&[TYPE_DEF]), Index(&[EVENT])],
        0x13 => &[Index(&[EVENT])],
        EVENT => &[U16, Text, Index(ANY_TYPE)],
        0x15 => &[Index(&[TYPE_DEF]), Index(&[PROPERTY])],
        0x16 => &[Index(&[PROPERTY])],
        0x18 => &[U16, Index(&[METHOD_DEF]), Index(&[EVENT, PROPERTY])],
        METHOD_IMPL => &[Index(&[TYPE_DEF]), ANY_METHOD, ANY_METHOD],
        MODULE_REF => &[Text],
        IMPL_MAP => &[U16, Index(&[FIELD, METHOD_DEF]), Text, Index(&[MODULE_REF])],
        0x1e => &[U32, U32],
        0x1f | 0x21 => &[U32],
        ASSEMBLY => &[U32, U32, U32, U32, Blob, Text, Text],
        0x22 => &[U32, U32, U32],
        ASSEMBLY_REF => &[U32, U32, U32, Blob, Text, Text, Blob],
        0x24 => &[U32, Index(&[ASSEMBLY_REF])],
        0x25 => &[U32, U32, U32, Index(&[ASSEMBLY_REF])],
        FILE => &[U32, Text, Blob],
        EXPORTED_TYPE => &[U32, U32, Text, Text, IMPLEMENTATION],
        RESOURCE => &[U32, U32, Text, IMPLEMENTATION],
        NESTED_CLASS => &[Index(&[TYPE_DEF]), Index(&[TYPE_DEF])],
        GENERIC_PARAM => &[U16, U16, Index(&[TYPE_DEF, METHOD_DEF]), Text],
        METHOD_SPEC => &[ANY_METHOD, Blob],
        CONSTRAINT => &[Index(&[GENERIC_PARAM]), Index(ANY_TYPE)],
        DOCUMENT => &[Blob, Guid, Blob, Guid],
        METHOD_LINES => &[Index(&[DOCUMENT]), Blob],
        _ => return None,
    })
}
