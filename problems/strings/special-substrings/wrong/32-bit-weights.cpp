// Hashes each profile to 32 bits, too few for 200 000 prefixes that all meet each other.
#include <bits/stdc++.h>
using namespace std;

using Weight = uint32_t;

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
    long long special = 0;
    for (auto sum = sums.begin(); sum != sums.end(); ++sum)
        special += sum - lower_bound(sums.begin(), sum, *sum);
    cout << special << '\n';
}
