// Takes every multiple of 5 to bring a single factor 5.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    cout << n / 5 << '\n';
}
