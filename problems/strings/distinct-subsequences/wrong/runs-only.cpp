// Sees repeats only within a run of equal letters, so the two a of aba count twice.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    long long total = 1;
    for (int begin = 0, end = 0; begin < n; begin = end) {
        while (end < n && s[end] == s[begin]) ++end;
        total = total * (end - begin + 1) % kModulus;
    }
    cout << (total + kModulus - 1) % kModulus << '\n';
}
