//! Calls that the fast path cannot settle, found by `cargo xtask hard-inputs`. The comments say
//! how many bits the exact path then needs. It finds ties before it tries any size.
//!
//! Those "nearer a tie" come from longer searches, and are still in doubt if a bound is tightened.
//! The tiny arguments that need 256 bits come from the continued fraction of the slope at zero.

#[rustfmt::skip]
pub const LISTS: &[(&str, &[u64])] = &[
    ("sinf", &[
        0xbb2a0686, 0x3ff933f9, 0x41ab0000, // 64
        0x409b3992, 0xc24f81da, 0x4083e4c1, // 128
    ]),
    ("sin", &[
        0x41362d6c245ecb4b, 0x4141fc84fac4036a, 0xc14ea46d91834da9, // 128
    ]),
    ("cosf", &[
        0x45bd03a9, 0x3ffcf19a, 0x3bc41f6a, // 64
        0x409256a5, 0xc090c09b, 0x3f1ecd1e, // 128
    ]),
    ("cos", &[
        0xc0b1d9724ec8ab46, 0x40a767046696fb15, 0x40b35bdcc6f8436f, // 128
    ]),
    ("tanf", &[
        0xc07f6ff7, 0x4096cbd6, 0x3f1939d5, // 64
        0xc0c0fa13, 0x4010da01, 0x4393a48b, // 128
    ]),
    ("tan", &[
        0xc0b1d9724ec8ab46, 0x41362d6c245ecb4b, 0x40a767046696fb15, // 128
    ]),
    ("sinpif", &[
        0x3fe36fd3, 0x3ff68bad, 0x3fc150b3, // 64
        0xc1f72d64, 0x3feee5db, 0x28302806, // 128
    ]),
    ("sinpi", &[
        0xbffdb7fe134d4bf0, 0x3ffa91ff85c11125, 0x3ff00000000000ae, // 128
    ]),
    ("cospif", &[
        0xb90d233f, 0x3f17b544, 0x3e2d5bf7, // 64
        0xc2398c68, 0x3ca4f6b1, 0x3f965956, // 128
    ]),
    ("cospi", &[
        0x3ff08fffffffff18, 0xbfef61b541026999, 0xbfe313ff649480a6, // 128
    ]),
    ("asinf", &[
        0xbac0000b, 0x3d0203f9, 0xbeed02f5, // 64
        0xbac00000, 0x3ac00000, 0x3f221ee0, // 128
    ]),
    ("asin", &[
        0x3ccf26ab62ac9a91, 0x3fe67bf0c5790ff7, 0xbc994886e0f837c0, // 128
    ]),
    ("acosf", &[
        0xbda7c311, 0x3f781870, 0x3ea1e508, // 64
        0x3f7fffb8, 0xbd9b33cd, 0xbf144d3c, // 128
    ]),
    ("acos", &[
        0x3feaa3d04833df4f, 0x3fe71421005af419, 0x3fd5f000000025e7, // 128
    ]),
    ("atanf", &[
        0x3fdd5000, 0xc029084f, 0xc31479ea, // 64
        0xc017a2bc, 0x47ecfdca, 0x3fe78000, // 128
    ]),
    ("atan", &[
        0x3fdc252e16942538, 0x3fefd503ba5cd7a3, 0xbfd7e9e4eec2b05a, // 128
    ]),
    ("sinhf", &[
        0xc19efcdb, 0x41eeb31a, 0xc227ffa1, // 64
        0xbac00000, 0xbac0000b, 0x3ac00000, // 128
    ]),
    ("sinh", &[
        0x3f93000000000000, 0x3fe84c22de53af04, 0x407b2fe168c15263, // 128
    ]),
    ("coshf", &[
        0x40b1e5d5, 0xbfa66053, 0xc0fd3366, // 64
        0xbf10c4aa, 0x40c4ac65, 0xc29675e7, // 128
    ]),
    ("cosh", &[
        0x407b2fe168c15263, 0xc0327e70d6ff39d5, 0xbff16bfffff91858, // 128
        0x3e4ffffffffffffe, 0x3e4fffffffffffff, 0x3e50000000000000, // 256
    ]),
    ("tanhf", &[
        0x3fe9b000, 0x3fab5251, 0xbfe9b000, // 64
        0x3f7ffaee, 0xbf7fffd0, 0x3f7fffd0, // 128
    ]),
    ("tanh", &[
        0x3fa7c1c374ddc376, 0x3f9d9d5291dd08f6, 0xbf97df97189defbc, // 128
    ]),
    ("asinhf", &[
        0x3eed0000, 0xf293f954, 0x3fd00d35, // 64
        0xbac00000, 0x4a868d66, 0xbac0000b, // 128
    ]),
    ("asinh", &[
        0x40771cc986ef9e33, 0x3f9f0c0000000000, 0xbfdcdffffffe562f, // 128
    ]),
    ("acoshf", &[
        0x400b9136, 0x418362ea, 0x41183125, // 64
        0x3f800024, 0x4a868d66, 0x405359df, // 128
    ]),
    ("acosh", &[
        0x3ff0000000001282, 0x3ff000000000000f, 0x3ff0000001128f29, // 128
    ]),
    ("atanhf", &[
        0xbf496922, 0x3d231195, 0x3e41fadf, // 64
        0x3f42c8cb, 0x3ec51526, 0xbf7fc15b, // 128
    ]),
    ("atanh", &[
        0x3f98fffffcf23997, 0xbf9fb7b83e3a4620, 0xbf9fe03d997685af, // 128
    ]),
    ("expf", &[
        0xc18b4e1e, 0xc01186b9, 0xc170cb5f, // 64
        0xb81160a5, 0xbfd0c061, 0x4048a791, // 128
    ]),
    ("exp", &[
        0x40154e1ed91bbed8, 0x407b2fe168c15263, 0xc0304904193ef9ec, // 128
        0x3c9ffffffffffffe, 0x3c9fffffffffffff, 0x3ca0000000000000, // 256
    ]),
    ("exp2f", &[
        0x3a928032, 0x3e42cfd9, 0x3edc6acf, // 64
        0xc1947db8, 0xc2083371, 0xc1bb1f8a, // 128
    ]),
    ("exp2", &[
        0x405c2cd874000000, 0xc023b894b6db3eaf, 0xbff00000000023e2, // 128
    ]),
    ("exp10f", &[
        0x420090c4, 0x3e6ffd8b, 0x403b87c7, // 64
        0xbf889479, 0xbcf90b95, 0x41413ea7, // 128
    ]),
    ("exp10", &[
        0xbfd0d8000000002d, 0xc0138dd8a54043c3, 0x40325fa22fc69b1b, // 128
        0x4037000000000000, // ties
    ]),
    ("expm1f", &[
        0xc14fc20c, 0xc18aa106, 0xc06dec27, // 64
        0xbed87fc9, 0x4048a791, 0xbfddd017, // 128
    ]),
    ("expm1", &[
        0x40154e1ed91bbed8, 0x407b2fe168c15263, 0xbf937ffffffff5f5, // 128
        0x3c9ffffffffffffe, 0x3c9fffffffffffff, 0x3cb0000000000000, // 256
    ]),
    ("logf", &[
        0x29360804, 0x439d5195, 0x3f7fffd8, // 64
        0x3f800006, 0x3f7ffffe, 0x3f7ffff4, // 128
    ]),
    ("log", &[
        0x3ff0000000000006, 0x3fefffffffffffc8, 0x3ff0000000000014, // 128
        0x3feffffffffffffe, // 256
    ]),
    ("log2f", &[
        0x44780658, 0x5654790a, 0x43534831, // 64
        0x4b4db044, 0x26a244b0, 0x40deddab, // 128
    ]),
    ("log2", &[
        0x3feffb93032bba09, 0x3ff0217dc7a7834b, 0x3feff99c9769912a, // 128
    ]),
    ("log10f", &[
        0x3f69e000, 0x3310438c, 0x3f7ffe54, // 64
        0x3f7ffcfd, 0x432e6fea, 0x3f81e2e9, // 128
    ]),
    ("log10", &[
        0x3ff0002724988759, 0x3ff00add59479c24, 0x3ff001a33a5d0d06, // 128
    ]),
    ("log1pf", &[
        0xbf020ad4, 0xbf48a625, 0x40fa964c, // 64
        0x43010b69, 0x423edb10, 0x40117492, // 128
    ]),
    ("log1p", &[
        0xbf4f249f4bc478b8, 0xbf443befdb7217ae, 0x3f4e05e2851f773e, // 128
        0x3c9ffffffffffffe, 0x3c9fffffffffffff, 0x3ca0000000000000, // 256
    ]),
    ("rsqrtf", &[
        0x403a18e3, // 128
    ]),
    ("rsqrt", &[
        0x3feffffffffffffa, 0x3fefffffffffff8a, 0x3feffffffffff996, // 128
        0x3feffffffffffffe, 0x3c6ffffffffffffe, 0x3c8ffffffffffffe, // 256
    ]),
    ("cbrtf", &[
        0x4301e11a, 0x3d4da68a, 0xc30353b5, // 128
    ]),
    ("cbrt", &[
        0x408909a59fdb64b9, 0xc061ca2e66dbaa8b, 0x3fd6f80000000166, // 128
    ]),
    ("sincosf", &[
        0xbb2a0686, 0x3ff933f9, 0x41ab0000, // 64
        0x409b3992, 0xc24f81da, 0x4083e4c1, // 128
    ]),
    ("sincos", &[
        0x41362d6c245ecb4b, 0x4141fc84fac4036a, 0xc14ea46d91834da9, // 128
    ]),
    ("atan2f", &[
        0x492d820e, 0x3e3913d6, 0x409c4f93, 0xcd12a57f, 0x400e2faf, 0x3f15c505, // 64
        0xbe800000, 0x423e8000, 0xc4700000, 0x3b800000, 0xc071e4e5, 0x40787b43, // 128
    ]),
    ("atan2", &[
        0xbfabcc61941ff594, 0x3feffffffffffffc, 0x4054563b51d0735b, 0x3fc315e000000000, 0x4002e8ffe9981fd3, 0xc004b0b558935f9b, // 128
        0x3ff0000000000000, 0x431fffffffffffff, 0xc008000000000000, 0x433ffffffffffffe, // 256
    ]),
    ("powf", &[
        0x42c00000, 0xc190716b, 0x3f800012, 0x3fe00000, 0x424bb76e, 0x40391d8b, // 64
        0x3f7ffffd, 0xbf800008, 0x3f7ffff4, 0xbe800000, 0x4117b2c4, 0x3f250ddd, // 128
        0x2ff20000, 0x40600000, 0x47830480, 0x3fc00000, 0x44524000, 0x40200000, // ties
    ]),
    ("pow", &[
        0x3feffe21ac84fd25, 0x414786d4f9c69d7c, 0x3ff000636a610be9, 0xc15b69bf72b96c4d, 0x3feffffffffffffd, 0xbff0000000000103, // 128
        0x410c7a4800000000, 0x4008000000000000, 0x4199e70654000000, 0x4000000000000000, 0x40e5542000000000, 0x400c000000000000, // ties
    ]),
    ("hypotf", &[
        0x4c30bce6, 0x4bcc125d, 0x4b004144, 0x4c89d3d4, 0x4b296b95, 0x4baa5abe, // ties
    ]),
    ("hypot", &[
        0xbfac000000000000, 0xc06c000000000000, 0x40afffffffffffff, 0x3ff0000000000000, 0x410fffffffffffff, 0x3ff0000000000000, // 128
        0x433aaf770903042b, 0x4344100eba8ec1fe, 0x433f3d7293eeaa8b, 0x433c7b47f3f962dc, 0x4300f53a84b01048, 0x434b3bac1f80e328, // ties
    ]),
    ("powif", &[
        0x3f7fffdf, 0xffffffffffffffff, 0xbf7fffdd, 0xffffffffffffffff, 0x3f7fffe3, 0xffffffffffffffff, // 64
        0xbf7ffffb, 0xffffffffffffffff, 0x3f7ffffd, 0xffffffffffffffff, 0x3f7ffff3, 0xffffffffffffffff, // 128
        0x4594c800, 0x2, 0x43908000, 0x3, 0x41300000, 0x7, // ties
    ]),
    ("powi", &[
        0x3feffe21ac84fd25, 0x2f0daa, 0x3ff000636a610be9, 0xffffffffff925902, 0x3feffffffffffffd, 0xffffffffffffffff, // 128
        0x410c7a4800000000, 0x3, 0x4199e70654000000, 0x2, 0x41fbd318a4000000, 0x2, // ties
    ]),
    ("tanpif", &[
        0xbec8c000, 0x42a49403, 0x3c6fefcf, // 64
        0x3ff4f993, 0x28302806, 0x3f4c25b2, // 128
    ]),
    ("tanpi", &[
        0x3fff7e56a5253d0f, 0xc02c780800000000, 0xbfeffffffc2d5bea, // 128
        0x3fc182116df1e622, 0x3fdec4d6041bae31, // 128, nearer a tie
        0x36945435c15060dc, // 256
    ]),
    ("asinpif", &[
        0x3f1052e6, 0x33e7c369, 0xbdffa68c, // 64
        0x3f35fffc, 0x3f5917c2, 0x3f104b2e, // 128
    ]),
    ("asinpi", &[
        0x3ccf26ab62ac9a91, 0xbc994886e0f837c0, 0x3cf02c1a2f20f418, // 128
        0x3fe3b20b48822604, 0x3fe4197a1f0d7f93, // 128, nearer a tie
        0x36a59af9a1194efe, // 256
    ]),
    ("acospif", &[
        0x3f692000, 0xbe83e2a0, 0x3f3ac205, // 64
        0xbe997788, 0x3edf81f5, 0xbf4e5a06, // 128
    ]),
    ("acospi", &[
        0x3fd830001c343d7c, 0x3fe779d83d57479c, 0x3fe5ecf2e8aeeb51, // 128
        0xbfc5b128f2d2e60c, 0x3fe74746b86c48a6, // 128, nearer a tie
    ]),
    ("atanpif", &[
        0x403e616c, 0x3f81ad33, 0xb88d121c, // 64
        0x3e9d9971, 0xc2274c09, 0x3ddc3acc, // 128
    ]),
    ("atanpi", &[
        0x3cf02c1a2f20f418, 0xbfe9cbb149138fbe, 0xc07f1861cf70dfb4, // 128
        0x3fec30de7ba05dfb, 0x4001e22bc67f0c60, // 128, nearer a tie
        0x36a59af9a1194efe, // 256
    ]),
    ("exp2m1f", &[
        0x42d7b7b1, 0xbb5d6d8e, 0xc1740089, // 64
        0x3f6c6003, 0xbf970000, 0x41813fe4, // 128
        0x41c80000, 0xc1c80000, // ties
    ]),
    ("exp2m1", &[
        0x405c2cd874000000, 0xbfa4efca80000000, 0xbf957ec12634cadc, // 128
        0x404b000000000000, 0xc04b000000000000, // ties
        0xc00761b977432082, 0x400750b70ac13c76, // 128, nearer a tie
        0x36b04f0b79a8f317, // 256
    ]),
    ("exp10m1f", &[
        0x420090c4, 0xbb278352, 0x4175b6bf, // 64
        0xbf805236, 0xbfb09000, 0x41413ea7, // 128
    ]),
    ("exp10m1", &[
        0x4037000000000000, 0x3ff0fbfffffff27a, 0x3f8fc155d7d5812b, // 128
        0x4030000000000000, // ties
        0xbfd7e8000089417c, 0xbfe47ccfe8fc3580, 0xbfefa7fa377092b4, // 128, nearer a tie
    ]),
    ("log2p1f", &[
        0x3f4def54, 0x4f1f5ba0, 0x5654790a, // 64
        0x3e19ffce, 0x40fa20d0, 0x400d32a5, // 128
    ]),
    ("log2p1", &[
        0x3f559ffd81fea167, 0xbef5ae9d564f03d0, 0xbf42659ef21c1d73, // 128
        0x40126b8cdd301541, 0x3fe2ba711ca5d30f, // 128, nearer a tie
        0x367b9ee24cab8270, // 256
    ]),
    ("log10p1f", &[
        0x40ab3840, 0x3f76dce0, 0x3ef74000, // 64
        0x4289348f, 0x3ffb8044, 0x3c2c5000, // 128
    ]),
    ("log10p1", &[
        0xbf4377c49e9b506d, 0x3f458ba3d0f529e3, 0xbf469a4f66cd94b9, // 128
        0x3febc9dfb57dfb9d, 0x40116a52e8a7fa5b, // 128, nearer a tie
    ]),
    ("erff", &[
        0xbe0c206d, 0xc02441b6, 0xa59d62d2, // 64
        0x404c361d, 0x3b9f52d8, 0x403fd027, // 128
    ]),
    ("erf", &[
        0xbdc50d851a2099da, 0x3e5c2b3f9fae694c, 0x3fad268000000000, // 128
        0x4001bd9af38cb55d, 0x3ff0af67ce16692a, // 128, nearer a tie
        0x36b2108a266754bf, // 256
    ]),
    ("erfcf", &[
        0xb9298bda, 0xc039e27b, 0x3fb1821a, // 64
        0x408ffde4, 0x40805ac7, 0x4081afff, // 128
    ]),
    ("erfc", &[
        0x402009d6cea88338, 0x401964a60dd50d3b, 0x40173b1d55b8fd3b, // 128
        0x3fd5ed425b519858, 0x3fe1bd095427b892, // 128, nearer a tie
    ]),
    ("tgammaf", &[
        0x41ef68a7, 0xbfe899a1, 0xc1e0857f, // 64
        0x404b8f99, 0xbb19db8e, 0x2ea986c0, // 128
    ]),
    ("tgamma", &[
        0xc04c80001e6635ea, 0x4039d5639e095699, 0x402a48c4049a9965, // 128
        0xc054c0344cd356e8, 0x402a8057ad55be5a, 0x4021c6aa45f23339, // 128, nearer a tie
    ]),
    ("lgammaf", &[
        0x41d37329, 0x418bb032, 0x41128ec7, // 64
        0x420227a9, 0x3bf6d72c, 0x41f38565, // 128
    ]),
    ("lgamma", &[
        0xc01c0033fdedc007, 0xc005fb35e24cfdb8, 0xc005fb410a1ba0d7, // 128
        0x406c47b2e9730fdb, 0x3ff11a7bf3023fd3, 0x40248bef95f8ea04, // 128, nearer a tie
        0xc003a7fc9600f86c, // 256, beside a zero
    ]),
    ("atan2pif", &[
        0x406d8ccb, 0x3d507806, 0x403d9f69, 0xc04f7a61, 0xc03a4f6c, 0x3f476e40, // 64
        0x3ed6f00c, 0x3eef7ff9, 0x3ee8a69e, 0x405a3b9c, 0x400183fd, 0x4045196e, // 128
    ]),
    ("atan2pi", &[
        0x3cf02c1a2f20f418, 0x4070000000000000, 0xe4750bab6862c1ef, 0xe41ec38939295888, 0x3ff013b90491eaf5, 0xbfe6f5b000000000, // 128
        0x401779b79b03177a, 0x4008000000000000, 0x4016a1c865ca2bff, 0x4008000000000000, // 128, nearer a tie
        0x36afd669841bfa78, 0x4008000000000000, // 256
    ]),
];

/// For the functions whose fast paths settle all of the calls above.
#[rustfmt::skip]
pub const HARDER: &[(&str, &[u64])] = &[
    ("sin", &[
        0xc00921fb61704be1, 0xbfb4acbbae14bdf3, 0x3fe738d2855e7bc7, // 128
    ]),
    ("cos", &[
        0x40158b0afe743547, 0xc014e52c00000000, 0xbff01723e44e8f0d, // 128
    ]),
    ("tan", &[
        0x405763cd2cbad9bc, 0xc014b9da0dd91a5d, 0x3fefffdf317fc10b, // 128
    ]),
    ("asin", &[
        0x3fb2a8c09ef69a66, 0x3fba2a23c250b461, 0x3fe2b441d1419d0c, // 128
    ]),
    ("sincos", &[
        0x40158b0afe743547, 0xc014e52c00000000, 0xbff01723e44e8f0d, // 128
    ]),
];
