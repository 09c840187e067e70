// Counts in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<int> occurrences(n);
    int remainder = 0, divisible = 0;
    for (const int value : a) {
        ++occurrences[remainder];
        remainder = ((remainder + value) % n + n) % n;
        divisible += occurrences[remainder];
    }
    cout << divisible << '\n';
}
