// Takes the xor of the row and the column as they are given.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int y, x;
    cin >> y >> x;
    cout << (y ^ x) << '\n';
}
