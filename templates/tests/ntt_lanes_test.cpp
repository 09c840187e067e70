#include "ntt_lanes.hpp"

#include <array>

#include "support.hpp"

namespace ntt_lanes_test {

constexpr int kPrime = 1'073'738'753;  // nearly 2^30, so lazy sums have the least room
using Mod = rt::ModInt<kPrime>;

template <class Lanes>
void check_multiply() {
    support::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Mod by = round == 0 ? kPrime - 1 : random.integer(0, kPrime - 1);
        std::array<std::uint32_t, Lanes::kWidth> before{}, after{};
        for (auto& number : before) number = 4U * kPrime - 1 - random.integer(0U, round * 9999991U);
        typename Lanes::Pack pack;
        std::memcpy(&pack, before.data(), sizeof pack);
        Lanes::multiply(pack, by);
        Lanes::shrink(pack, kPrime);
        std::memcpy(after.data(), &pack, sizeof pack);
        for (int i = 0; i < Lanes::kWidth; ++i) {
            ASSERT_EQ(static_cast<int>(after[i]), (by * before[i]).value());
        }
    }
}

template <class Lanes>
void check_slide() {
    support::Random random(2);
    for (const std::uint32_t low : {0U, kPrime - 1U}) {
        const auto window = random.integers(17, low, kPrime - 1U);
        const auto factor = random.integers(8, low, kPrime - 1U);
        std::uint32_t out[8];
        Lanes::slide(out, window.data(), factor.data());
        for (int i = 0; i < 8; ++i) {
            Mod sum = 0;
            for (int j = 0; j < 8; ++j) sum += Mod(window[8 + i - j]) * factor[j];
            EXPECT_LT(out[i], 2U * kPrime);
            EXPECT_EQ((Mod(out[i]) * (1LL << 32)).value(), sum.value());
        }
    }
}

TEST(NttLanes, ScalarLanesMatchModInt) {
    check_multiply<rt::detail::ScalarLanes<kPrime>>();
    check_slide<rt::detail::ScalarLanes<kPrime>>();
}

#ifdef __x86_64__
TEST(NttLanes, Avx2LanesMatchModInt) {
    if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "this processor has no AVX2";
    check_multiply<rt::detail::Avx2Lanes<kPrime>>();
    check_slide<rt::detail::Avx2Lanes<kPrime>>();
}
#endif

}  // namespace ntt_lanes_test
