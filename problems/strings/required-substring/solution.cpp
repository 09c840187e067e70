// Required Substring: count the strings that lead to each state of the word's KMP automaton.
// O(26 n m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    int n;
    string word;
    cin >> n >> word;
    const int m = word.size();
    vector<array<int, 26>> next(m + 1);  // by the number of letters matched, and the new letter
    for (int k = 0, border = 0; k < m; ++k) {
        const int letter = word[k] - 'A';
        next[k] = next[border];
        border = next[k][letter];
        next[k][letter] = k + 1;
    }
    next[m].fill(m);
    vector<long long> ways(m + 1);
    ways[0] = 1;
    while (n--) {
        vector<long long> longer(m + 1);
        for (int k = 0; k <= m; ++k) {
            for (const int state : next[k]) longer[state] += ways[k];
        }
        for (int k = 0; k <= m; ++k) ways[k] = longer[k] % kModulus;
    }
    cout << ways[m] << '\n';
}
