// Sum of Four Values: look up each right pair among the sums of the pairs to its left. O(n^2).
#include <bits/stdc++.h>

// BEGIN TEMPLATE hash_map.hpp
// A hash map from integers of up to 64 bits, with open addressing. Expected amortised O(1) an
// operation. The hash is seeded anew in each run, so keys cannot be prepared to collide, and the
// order of iteration varies. Adding or erasing a key invalidates references and iterators: write
// map[a] = Value(map[b]), not map[a] = map[b].

#include <cassert>
#include <chrono>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace rt {

template <class Key, class Value>
class HashMap {
    static_assert(std::is_integral_v<Key> && sizeof(Key) <= 8, "pack the key into 64 bits");
    using Slot = std::optional<std::pair<Key, Value>>;

public:
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Key key) const { return slots_[locate(key)].has_value(); }

    // Adds the key with Value{} if it is absent.
    Value& operator[](Key key) {
        std::size_t slot = locate(key);
        if (!slots_[slot]) {
            if (2 * static_cast<std::size_t>(++size_) > slots_.size()) {
                grow();
                slot = locate(key);
            }
            slots_[slot].emplace(key, Value{});
        }
        return slots_[slot]->second;
    }

    // The key's value, or null. It adds nothing.
    const Value* find(Key key) const {
        const Slot& slot = slots_[locate(key)];
        return slot ? &slot->second : nullptr;
    }

    // False if the key was absent.
    bool erase(Key key) {
        std::size_t hole = locate(key);
        if (!slots_[hole]) return false;
        // Move back each later entry whose probe passes the hole, so that none is cut off.
        for (std::size_t slot = wrap(hole + 1); slots_[slot]; slot = wrap(slot + 1)) {
            if (wrap(slot - home(slots_[slot]->first)) < wrap(slot - hole)) continue;
            slots_[hole] = std::move(slots_[slot]);
            hole = slot;
        }
        slots_[hole].reset();
        --size_;
        return true;
    }

    // For `for (const auto& [key, value] : map)`, which takes O(the largest size so far).
    class Iterator {
    public:
        Iterator(const Slot* slot, const Slot* end) : slot_(slot), end_(end) {
            while (slot_ != end_ && !*slot_) ++slot_;
        }
        const std::pair<Key, Value>& operator*() const {
            assert(slot_ != end_);
            return **slot_;
        }
        Iterator& operator++() { return *this = Iterator(slot_ + 1, end_); }
        bool operator!=(const Iterator& other) const { return slot_ != other.slot_; }

    private:
        const Slot* slot_;
        const Slot* end_;
    };

    Iterator begin() const { return {slots_.data(), slots_.data() + slots_.size()}; }
    Iterator end() const { return {slots_.data() + slots_.size(), slots_.data() + slots_.size()}; }

private:
    // The finaliser of SplitMix64.
    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    // Each table has its own seed: with a shared one, copying keys from one map to another in the
    // order of iteration would pile them up.
    static std::uint64_t next_seed() {
        static std::uint64_t counter = std::chrono::steady_clock::now().time_since_epoch().count();
        return mix(++counter);
    }

    std::size_t wrap(std::size_t slot) const { return slot & (slots_.size() - 1); }
    std::size_t home(Key key) const { return wrap(mix(static_cast<std::uint64_t>(key) + seed_)); }

    // The slot that holds the key, or the free one where it belongs.
    std::size_t locate(Key key) const {
        std::size_t slot = home(key);
        while (slots_[slot] && slots_[slot]->first != key) slot = wrap(slot + 1);
        return slot;
    }

    void grow() {
        for (Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (!old) continue;
            Slot& slot = slots_[locate(old->first)];
            slot = std::move(old);
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(2);  // a power of two, and at most half are used
    std::uint64_t seed_ = next_seed();
    int size_ = 0;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    rt::HashMap<int, pair<int, int>> pair_with_sum;
    for (int k = 0; k < n; ++k) {
        for (int l = k + 1; l < n; ++l) {
            const int needed = x - a[k] - a[l];
            if (!pair_with_sum.contains(needed)) continue;
            const auto [i, j] = pair_with_sum[needed];
            cout << i + 1 << ' ' << j + 1 << ' ' << k + 1 << ' ' << l + 1 << '\n';
            return 0;
        }
        for (int i = 0; i < k; ++i) pair_with_sum[a[i] + a[k]] = {i, k};
    }
    cout << "IMPOSSIBLE\n";
}
