// Keeps the remainders r and r - n apart.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    map<int, int> occurrences{{0, 1}};
    long long prefix = 0, divisible = 0;
    for (const int value : a) divisible += occurrences[(prefix += value) % n]++;
    cout << divisible << '\n';
}
