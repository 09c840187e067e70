// Subtracts the strings without the word from 26^n, and forgets that the result may be negative.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    int n;
    string word;
    cin >> n >> word;
    const int m = word.size();
    vector<int> borders;
    for (int k = 1; k < m; ++k) {
        if (word.substr(0, k) == word.substr(m - k)) borders.push_back(k);
    }
    // Strings of each length without the word, and those that have it only at their end.
    vector<long long> without(n + 1, 1), at_end(n + 1);
    long long all = 1;
    for (int i = 1; i <= n; ++i) {
        if (i >= m) {
            // Append the word to a string without it. It may first appear early, by a border.
            at_end[i] = without[i - m];
            for (const int k : borders) at_end[i] += kModulus - at_end[i - m + k];
            at_end[i] %= kModulus;
        }
        without[i] = (26 * without[i - 1] + kModulus - at_end[i]) % kModulus;
        all = all * 26 % kModulus;
    }
    cout << (all - without[n]) % kModulus << '\n';
}
