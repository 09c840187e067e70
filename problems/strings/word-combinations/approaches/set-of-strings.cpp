// Cuts out every piece and looks it up. Copying and hashing the pieces takes O(n^3).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    unordered_set<string> words;
    for (string word; k-- && cin >> word;) words.insert(word);
    vector<long long> ways(n + 1);
    ways[0] = 1;
    for (int end = 1; end <= n; ++end) {
        for (int begin = 0; begin < end; ++begin) {
            if (words.count(s.substr(begin, end - begin))) ways[end] += ways[begin];
        }
        ways[end] %= kModulus;
    }
    cout << ways[n] << '\n';
}
