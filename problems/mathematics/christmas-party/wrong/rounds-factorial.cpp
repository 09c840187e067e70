// Rounds n! / e in floating point.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    double ways = exp(-1.0);
    for (int i = 1; i <= n; ++i) ways *= i;
    printf("%.0f\n", fmod(round(ways), 1'000'000'007));
}
