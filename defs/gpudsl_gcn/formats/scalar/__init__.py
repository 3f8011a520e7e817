"""The formats of the scalar ALU and of program control: SOP1, SOP2, SOPK, SOPC and SOPP."""
