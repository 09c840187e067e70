// Two strings that differ in fewer than p places agree on one of p groups of positions, so it
// compares only such pairs, for p = 1, 2, ... It counts ones by a table. O(n^2) for each group.
#include <bits/stdc++.h>
using namespace std;

unsigned char ones[1 << 15];

int main() {
    ios::sync_with_stdio(false);
    for (int mask = 1; mask < 1 << 15; ++mask) ones[mask] = ones[mask / 2] + mask % 2;
    int n, k;
    cin >> n >> k;
    vector<unsigned> words(n);
    for (unsigned& word : words) {
        bitset<30> bits;
        cin >> bits;
        word = bits.to_ulong();
    }
    int least = k;
    for (int groups = 1; groups <= least; ++groups) {
        for (int group = 0; group < groups; ++group) {
            unsigned mask = 0;
            for (int p = group; p < k; p += groups) mask |= 1U << p;
            map<unsigned, vector<unsigned>> alike;
            for (const unsigned word : words) {
                vector<unsigned>& others = alike[word & mask];
                for (const unsigned other : others) {
                    least = min(least, ones[(word ^ other) >> 15] + ones[(word ^ other) & 32767]);
                }
                others.push_back(word);
            }
        }
    }
    cout << least << '\n';
}
