// Takes the remainder only once, when the count has long overflowed.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    unsigned long long strings = 1;
    while (n--) strings *= 2;
    cout << strings % 1'000'000'007 << '\n';
}
