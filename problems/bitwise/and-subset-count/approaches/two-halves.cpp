// Sums over the supersets term by term, for the high nine bits and then for the low nine. O(3^9 *
// 2^9).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

// With sign = -1, a term is negated for each bit that it adds.
vector<long long> over_supersets(vector<long long> table, int sign) {
    for (int half = 0; half < 2; ++half) {
        vector<long long> turned(table.size());  // the two halves of each index change places
        for (int high = 0; high < 512; ++high) {
            array<long long, 512> row{};
            for (int more = high; more < 512; more = (more + 1) | high) {
                const int factor = __builtin_parity(more ^ high) ? sign : 1;
                for (int low = 0; low < 512; ++low) row[low] += factor * table[more * 512 + low];
            }
            for (int low = 0; low < 512; ++low)
                turned[low * 512 + high] = (row[low] % kModulus + kModulus) % kModulus;
        }
        table = turned;
    }
    return table;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<long long> table(512 * 512), subsets = {0};
    for (const int value : a) {
        ++table[value];
        subsets.push_back((2 * subsets.back() + 1) % kModulus);
    }
    table = over_supersets(table, 1);
    for (long long& entry : table) entry = subsets[entry];
    table = over_supersets(table, -1);
    for (int k = 0; k <= n; ++k) cout << table[k] << " \n"[k == n];
}
