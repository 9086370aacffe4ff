//! Packs the input as the sites do, so that mutations reach the JSON inside their links.

#![no_main]

use gillnet::formats::parse;

libfuzzer_sys::fuzz_target!(|json: &str| {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 0);
    let _ = parse(&format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&deflated)));

    let linked = parse(&format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json)));
    // The pass that measures the unpacked size must accept whatever the packer writes.
    if serde_json::from_str::<serde_json::Value>(json).is_ok_and(|value| value["grid"].is_array()) {
        assert!(linked.is_ok() || linked.is_err_and(|error| !error.to_string().contains("cut short")));
    }
});
