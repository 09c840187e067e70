// After a mismatch, forgets all the letters before the new one.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    int n;
    string word;
    cin >> n >> word;
    const int m = word.size();
    vector<long long> ways(m + 1);
    ways[0] = 1;
    while (n--) {
        vector<long long> longer(m + 1);
        for (int k = 0; k <= m; ++k) {
            for (char letter = 'A'; letter <= 'Z'; ++letter) {
                const int state = k == m ? m : letter == word[k] ? k + 1 : letter == word[0];
                longer[state] += ways[k];
            }
        }
        for (int k = 0; k <= m; ++k) ways[k] = longer[k] % kModulus;
    }
    cout << ways[m] << '\n';
}
