// Has 64-bit prefix sums, but counts in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    map<long long, int> occurrences;
    long long prefix = 0;
    int matches = 0;
    for (const int value : a) {
        ++occurrences[prefix];
        prefix += value;
        if (occurrences.count(prefix - x)) matches += occurrences[prefix - x];
    }
    cout << matches << '\n';
}
