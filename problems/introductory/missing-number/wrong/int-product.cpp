// Multiplies in 32 bits, and only then stores the result in 64.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long missing = n * (n + 1) / 2;
    for (int card; cin >> card;) missing -= card;
    cout << missing << '\n';
}
