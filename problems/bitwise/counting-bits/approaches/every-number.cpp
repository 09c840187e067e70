// Counts the ones of every number. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long ones = 0;
    for (; n > 0; --n) ones += __builtin_popcountll(n);
    cout << ones << '\n';
}
