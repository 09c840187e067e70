// Square Subsets: 2 to the number of values whose exponent parities depend on the earlier ones. A
// value has at most one prime factor above 70, which the first value with that factor cancels.
#include <bits/stdc++.h>

// BEGIN TEMPLATE xor_basis.hpp
// The span of a set of 64-bit numbers: all the xors of its subsets, with 0 for the empty one.
// The span has 2^rank() members. O(rank), so at most 64 steps, an operation.

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

class XorBasis {
public:
    using Bits = unsigned long long;

    int rank() const { return static_cast<int>(basis_.size()); }

    // False if the value was in the span already.
    bool insert(Bits value) {
        value = min_xor(value);
        if (value == 0) return false;
        for (Bits& member : basis_) member = std::min(member, member ^ value);
        basis_.insert(std::lower_bound(basis_.begin(), basis_.end(), value), value);
        return true;
    }

    bool contains(Bits value) const { return min_xor(value) == 0; }

    // The least xor of the value with a member of the span.
    Bits min_xor(Bits value) const {
        for (const Bits member : basis_) value = std::min(value, value ^ member);
        return value;
    }

    // The greatest such xor; by default the greatest member.
    Bits max_xor(Bits value = 0) const {
        for (const Bits member : basis_) value = std::max(value, value ^ member);
        return value;
    }

    // The span's members in increasing order, with kth(0) = 0.
    Bits kth(Bits index) const {
        assert(rank() == 64 || (index >> rank()) == 0);
        Bits value = 0;
        for (; index != 0; index &= index - 1) value ^= basis_[__builtin_ctzll(index)];
        return value;
    }

private:
    std::vector<Bits> basis_;  // increasing; each one's highest bit is set in no other
};

}  // namespace rt
// END TEMPLATE
using namespace std;

const int kMod = 1'000'000'007;
const int kSmallPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67};

int main() {
    int n, total = 1;
    cin >> n;
    rt::XorBasis basis;
    map<int, int> first_mask{{1, 0}};  // by the large prime, or 1 for none
    while (n--) {
        int x, mask = 0;
        cin >> x;
        for (const int p : kSmallPrimes) {
            mask *= 2;
            for (; x % p == 0; x /= p) mask ^= 1;
        }
        const auto [first, is_new] = first_mask.emplace(x, mask);
        if (!is_new && !basis.insert(mask ^ first->second)) total = total * 2 % kMod;
    }
    cout << total << '\n';
}
