// Assumes that every bit that occurs can be chosen freely.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int used = 0;
    for (const int value : x) used |= value;
    cout << (1 << __builtin_popcount(used)) << '\n';
}
