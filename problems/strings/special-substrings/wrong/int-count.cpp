// Counts the substrings in 32 bits.
#include <bits/stdc++.h>
using namespace std;

using Weight = uint64_t;

int main() {
    string s;
    cin >> s;
    mt19937_64 random(2186);
    array<Weight, 26> weight{};
    for (const char letter : set<char>(s.begin(), s.end())) {
        const Weight drawn = random();
        weight[letter - 'a'] += drawn;
        weight[s[0] - 'a'] -= drawn;
    }
    vector<Weight> sums{0};
    for (const char letter : s) sums.push_back(sums.back() + weight[letter - 'a']);
    sort(sums.begin(), sums.end());
    int special = 0;
    for (auto sum = sums.begin(); sum != sums.end(); ++sum)
        special += sum - lower_bound(sums.begin(), sum, *sum);
    cout << special << '\n';
}
