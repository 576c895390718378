//! Many small values that the save keeps as one string, which is far quicker to read and write.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// It has no names of fields, so a change to `T` is a change of format.
#[derive(Debug, PartialEq)]
pub struct Bundle<T>(pub Vec<T>);

impl<T: Serialize> Serialize for Bundle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(&self.0).map_err(|_| S::Error::custom("not plain data"))?;
        serializer.serialize_str(&Base64UrlUnpadded::encode_string(&bytes))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Bundle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = Base64UrlUnpadded::decode_vec(&String::deserialize(deserializer)?).ok();
        let values = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        values.map(Self).ok_or_else(|| D::Error::custom("not a bundle"))
    }
}
