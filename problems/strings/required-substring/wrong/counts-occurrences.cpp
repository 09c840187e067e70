// Places the word and fills in the rest, so a password counts once for each occurrence.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    string word;
    cin >> n >> word;
    const int m = word.size();
    long long ways = max(0, n - m + 1);
    for (int i = m; i < n; ++i) ways = ways * 26 % 1'000'000'007;
    cout << ways << '\n';
}
