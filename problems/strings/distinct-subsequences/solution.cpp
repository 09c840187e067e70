// Distinct Subsequences: count them by their last letter. O(26 n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    array<int, 26> ending{};
    const auto total = [&] { return accumulate(ending.begin(), ending.end(), 0LL); };
    for (const char letter : s) ending[letter - 'a'] = (total() + 1) % kModulus;
    cout << total() % kModulus << '\n';
}
