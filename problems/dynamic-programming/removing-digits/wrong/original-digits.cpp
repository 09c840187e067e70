// Reads the digits once, and goes on subtracting the largest of them.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string digits;
    cin >> digits;
    const int largest = *max_element(digits.begin(), digits.end()) - '0';
    int steps = 0;
    for (int n = stoi(digits); n > 0; n -= largest) ++steps;
    cout << steps << '\n';
}
