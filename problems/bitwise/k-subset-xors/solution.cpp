// K Subset Xors: a reduced xor basis gives the results in order, and all occur equally often. O(30
// (n + k)).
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

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    rt::XorBasis basis;
    for (const int value : x) basis.insert(value);
    // Each result occurs 2^spare times. As k < 2^18, more copies than that make no difference.
    const int spare = min(n - basis.rank(), 18);
    for (int i = 0; i < k; ++i) cout << basis.kth(i >> spare) << " \n"[i == k - 1];
}
